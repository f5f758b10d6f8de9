import { installIfNeeded, runTool } from './project.mjs';

installIfNeeded();
runTool('eslint', ['.', '--max-warnings=0']);
runTool('prettier', ['--check', '.']);
runTool('depcruise', ['app', 'components', 'lib', 'bench'], { from: 'dependency-cruiser' });
