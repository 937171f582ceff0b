import type { ComponentChildren, JSX } from 'preact';
import type { Loaded, Paged } from '../hooks.js';

export function Empty({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function Problem({ error, retry }: { error: Error; retry?: () => void }): JSX.Element {
  return (
    <div class="problem" role="alert">
      <span>{error.message}</span>
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}

/** What stands in for an answer that has failed, or has not come yet. */
export function Pending({ of: { data, error, reload } }: { of: Loaded<unknown> }): JSX.Element | null {
  if (error)
    return <Problem error={error} retry={['NOT_FOUND', 'BAD_REQUEST'].includes(error.code) ? undefined : reload} />;
  return data ? null : (
    <p class="loading" role="status">
      Loading…
    </p>
  );
}

export function More({ of }: { of: Paged<unknown> }): JSX.Element {
  return (
    <>
      <Pending of={of} />
      {of.more && (
        <button type="button" class="more" onClick={of.more}>
          Show more
        </button>
      )}
    </>
  );
}
