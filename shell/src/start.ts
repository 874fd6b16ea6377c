import { followStorage } from '@ontslagportaal/shared/host';
import { followLanguage } from './language/follow-language.ts';
import { followSession } from './session/follow-session.ts';

followStorage();
followSession();
followLanguage();
