import type { Endpoint } from 'comlink';
import { serve } from './api';

serve(globalThis as Endpoint);
