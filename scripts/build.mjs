import { installIfNeeded } from './project.mjs';
import { build } from './site.mjs';

installIfNeeded();
await build();
