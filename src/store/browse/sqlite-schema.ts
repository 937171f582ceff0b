export const BROWSE_SCHEMA = '';
