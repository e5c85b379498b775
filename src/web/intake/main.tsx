import { mount } from '../shared/mount.js';
import { IntakePage } from './IntakePage.js';
import './intake.css';
import './chat.css';
import './answers.css';

// Another link opened in this tab changes only the fragment, and must not show this patient's answers.
addEventListener('hashchange', () => location.reload());

mount(<IntakePage link={location.hash.slice(1)} />);
