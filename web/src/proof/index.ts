export { DiceVerdict } from './DiceVerdict';
export { contributionFor, rememberPromise } from './promises';
