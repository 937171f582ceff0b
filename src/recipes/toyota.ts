import type { Recipe } from './recipe.js';

export const toyota: Recipe = () => undefined;
