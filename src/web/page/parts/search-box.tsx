import type { JSX } from 'preact';

interface Props {
  readonly label: string;
  readonly text?: string;
  readonly onSearch: (text: string) => void;
}

/** A submit handler that is given the form's fields. */
export function submitting(use: (field: (name: string) => string) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    use((name) => String(fields.get(name) ?? '').trim());
  };
}

export function SearchBox({ label, text, onSearch }: Props): JSX.Element {
  return (
    <form class="search" onSubmit={submitting((field) => onSearch(field('q')))}>
      <input type="search" name="q" aria-label={label} placeholder={label} defaultValue={text} maxLength={1000} />
    </form>
  );
}
