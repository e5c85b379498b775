export { workOnNotifications } from './deliver.js';
export { subscriptionHooks } from './hooks.js';
