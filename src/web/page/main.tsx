import { type JSX, render } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Status } from '../schemas.js';
import { query } from './api.js';
import { go, useAddress, useGet } from './hooks.js';
import { LineageView } from './lineage/lineage-view.js';
import { SearchBox } from './parts/search-box.js';
import { Empty, Pending } from './parts/states.js';
import { TokenForm } from './parts/token-form.js';
import { TraceButton, Uploads } from './parts/uploads.js';
import { CypherView } from './views/cypher-view.js';
import { FeedView } from './views/feed-view.js';
import { HomeView } from './views/home-view.js';
import { PaperView } from './views/paper-view.js';
import { SearchView } from './views/search-view.js';

const SECTIONS = { '': 'Overview', feed: 'Live feed', cypher: 'Cypher' };

function View({ address, status }: { address: URL; status: Status }): JSX.Element {
  const [, name, id] = address.pathname.split('/');
  const parameters = address.searchParams;
  if (name === '') return <HomeView status={status} parameters={parameters} />;
  if (name === 'search') return <SearchView text={parameters.get('q') ?? ''} />;
  if (name === 'paper' && id) return <PaperView id={id} />;
  if (name === 'lineage' && id) return <LineageView id={id} parameters={parameters} />;
  if (name === 'feed') return <FeedView />;
  if (name === 'cypher') return <CypherView parameters={parameters} />;
  return (
    <Empty title="There is no such page">
      Search above, or go to the <a href="#/">overview</a>.
    </Empty>
  );
}

function App(): JSX.Element {
  const address = useAddress();
  const status = useGet<Status>('status');
  const main = useRef<HTMLElement>(null);
  const shown = useRef(address.pathname);
  useEffect(() => {
    if (shown.current === address.pathname) return;
    shown.current = address.pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    if (address.pathname === '/') status.reload();
  }, [address.pathname]);

  const text = address.pathname === '/search' ? (address.searchParams.get('q') ?? '') : '';
  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <header class="bar">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="26" height="26" /> Headwater
        </a>
        <SearchBox
          key={text}
          label="Search by title or author"
          text={text}
          onSearch={(q) => go(`/search${query({ q })}`)}
        />
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([name, label]) => (
            <a key={name} href={`#/${name}`} aria-current={address.pathname === `/${name}` ? 'page' : undefined}>
              {label}
            </a>
          ))}
          <TraceButton />
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {status.data && <View key={address.pathname} address={address} status={status.data} />}
        {status.error?.code === 'UNAUTHORIZED' ? <TokenForm onGiven={status.reload} /> : <Pending of={status} />}
      </main>
      {status.data && <Uploads status={status.data} onTraced={status.reload} />}
    </>
  );
}

render(<App />, document.getElementById('app') as HTMLElement);
