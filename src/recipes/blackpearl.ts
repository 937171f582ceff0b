import type { Recipe } from './recipe.js';

export const blackPearl: Recipe = () => undefined;
