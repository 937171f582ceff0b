export const STAGE_NAMES = ['read', 'link', 'score'] as const;
export type StageName = (typeof STAGE_NAMES)[number];
