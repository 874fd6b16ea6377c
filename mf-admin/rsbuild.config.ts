import { remoteConfig } from '@ontslagportaal/tooling/preset';
import { remote } from './remote.ts';

export default remoteConfig(remote);
