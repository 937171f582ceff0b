/** A name with how often all its works have been cited. */
export interface CitedName {
  readonly name: string;
  readonly citations: number;
}

/** What a store knows of a work, from imported catalogues and from the papers traced. Unknown fields are left out. */
export interface WorkFacts {
  readonly id: string;
  readonly title?: string;
  readonly abstract?: string;
  readonly year?: number;
  readonly citations: number;
  readonly venue?: CitedName;
  /** The first three. */
  readonly authors: readonly (CitedName & { readonly institution?: CitedName })[];
}

/** What the LLM stage needs of a store. */
export interface Catalogue {
  /** By id. An unknown id is left out. */
  describeWorks(ids: readonly string[]): Promise<Map<string, WorkFacts>>;
  /** Works with an abstract whose titles share the most words with this one, best first. */
  findSimilarWorks(title: string, limit: number): Promise<WorkFacts[]>;
}
