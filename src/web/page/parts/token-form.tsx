import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keepToken } from '../api.js';
import { submitting } from './search-box.js';

export function TokenForm({ onGiven }: { onGiven: () => void }): JSX.Element {
  const [tried, setTried] = useState(false);
  const give = submitting((field) => {
    keepToken(field('token'));
    setTried(true);
    onGiven();
  });
  return (
    <form class="empty" onSubmit={give}>
      <h2>This server needs its token</h2>
      <p role="status">{tried && 'That token was not accepted. '}Whoever runs it set one as HEADWATER_TOKEN.</p>
      <div class="controls">
        <input type="password" name="token" aria-label="Token" required />
        <button type="submit" class="primary">
          Open
        </button>
      </div>
    </form>
  );
}
