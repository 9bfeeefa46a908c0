export { Icon, type IconName } from './Icon';
export { refusalText } from './refusalText';
export { Sheet } from './Sheet';
export { showToast } from './Toast';
