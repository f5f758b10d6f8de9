import { installIfNeeded, runTool } from './project.mjs';

installIfNeeded();
runTool('next', ['dev', '--hostname', 'localhost', ...process.argv.slice(2)]);
