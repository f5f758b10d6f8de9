export { dialText } from '@/lib/scenario/dial-text';
