import { mount } from '../shared/mount.js';
import { LaunchGate } from './LaunchGate.js';
import '../staff/shell/shell.css';
import '../staff/ui/ui.css';
import './app.css';

mount(<LaunchGate />);
