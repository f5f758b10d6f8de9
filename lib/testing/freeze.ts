import { freezeExamples } from './frozen';

await freezeExamples();
