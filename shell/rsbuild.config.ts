import { shellConfig } from '@ontslagportaal/tooling/preset';

export default shellConfig();
