import { type Browser, chromium, type Page, type Route } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { scratch } from '../cli/program.js';
import { FAMILY, grownFrom, WORKS } from '../fixtures/family.js';
import { describeWith, findProgram } from '../needs.js';
import { type Serving, serving } from './serving.js';

const found = findProgram('chromium', 'chromium-browser', 'google-chrome');

describeWith('the page', found, 'needs Chromium on the PATH', (executablePath) => {
  const cwd = scratch(afterAll, FAMILY);
  let browser: Browser;
  let site: Serving;
  let page: Page;
  let faults: string[];

  beforeAll(async () => {
    [browser, site] = await Promise.all([chromium.launch({ executablePath }), serving(['papers'], { cwd })]);
  }, 120_000);
  afterAll(() => Promise.all([browser?.close(), site?.stop()]));
  beforeEach(async () => {
    page = await browser.newPage();
    faults = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    await page.goto(site.url);
  }, 60_000);
  afterEach(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });

  const heading = (name: string) => page.getByRole('heading', { name }).waitFor();
  const pick = (name: string, text: string) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/xml', buffer: Buffer.from(text) });

  async function search(words: string) {
    await page.getByRole('searchbox', { name: 'Search by title or author' }).fill(words);
    await page.keyboard.press('Enter');
    await heading(`Results for “${words}”`);
  }

  /** What the page shows while the request that `act` causes is unanswered. */
  async function shownWhileAwaiting(url: RegExp, act: () => Promise<void>) {
    let hold: (route: Route) => void;
    const held = new Promise<Route>((resolve) => {
      hold = resolve;
    });
    await page.route(url, (route) => hold(route));
    await act();
    const route = await held;
    const shown = await page.getByRole('main').innerText();
    hold = (later) => later.continue();
    await route.continue();
    return shown;
  }

  async function open(title: string, words = title) {
    await search(words);
    await page.getByRole('link', { name: title }).press('Enter');
    await heading(title);
  }

  it("finds a paper by its author with the keyboard, and shows its source's sentences, reasons and places", async () => {
    await open(WORKS.sparse.title, 'Marsh');
    const first = page.locator('.reference').first();
    expect(await first.innerText()).toMatch(/Sorting tidal records.*Our work is inspired by TideNet \[2\]/s);
    expect(await first.getByRole('list', { name: 'Reasons' }).locator('li').count()).toBeGreaterThan(0);
    expect(await first.getByRole('img').getAttribute('aria-label')).toMatch(
      /Introduction.*Method|Method.*Introduction/,
    );
  });

  it('expands a lineage into a link that can be shared, and finds a path', async () => {
    await open(WORKS.sparse.title);
    await page.getByRole('link', { name: 'See its lineage' }).click();
    await page.getByRole('img', { name: 'A family tree of 3 works' }).waitFor();
    await page.getByRole('button', { name: WORKS.tides.title }).click();
    const expand = page.getByRole('button', { name: /^Expand/ });
    expect(await shownWhileAwaiting(/lineage\?expand=/, () => expand.click())).toContain(WORKS.tides.title);
    await page.waitForURL(/expand=/);
    await page.reload();
    await page.getByRole('img', { name: 'A family tree of 4 works' }).waitFor();
    await page.getByRole('searchbox', { name: /path/ }).fill('lunar');
    await page.keyboard.press('Enter');
    const goal = page.locator('.picker').getByRole('link');
    expect(await shownWhileAwaiting(/\/path\//, () => goal.click())).toBe('Loading…');
    await page.getByText('Path from').waitFor();
    expect(await page.getByRole('img', { name: /family tree/ }).getAttribute('aria-label')).toContain('3 works');
  });

  it("does not show one search's results under the next one's heading", async () => {
    await search('lunar');
    await page.getByRole('link', { name: WORKS.lunar.title }).waitFor();
    expect(await shownWhileAwaiting(/search\?q=Marsh/, () => search('Marsh'))).not.toContain(WORKS.lunar.title);
    await page.getByRole('link', { name: WORKS.sparse.title }).waitFor();
  });

  it('keeps a correction', async () => {
    await open(WORKS.harbour.title);
    const reference = page.locator('.reference', { hasText: WORKS.piers.title });
    await reference.getByRole('button', { name: 'Is a source' }).click();
    await reference.getByRole('button', { pressed: true }).waitFor();
    await page.reload();
    expect(await reference.getByRole('button', { pressed: true }).innerText()).toBe('Is a source');
  });

  it('traces an upload and keeps markup in its title as text, or says why a file is refused', async () => {
    const title = '<img src=x onerror="throw 1"> & <script>throw 2</script> in tides';
    await pick('markup.xml', grownFrom({ title, year: 2022 }, WORKS.lunar));
    await heading(title);
    expect(await page.locator('main img, main script').count()).toBe(0);
    await pick('page.html', '<html></html>');
    expect(await page.locator('.refused').innerText()).toContain('an HTML page');
  });

  it('shows a new ranking in the live feed', async () => {
    await page.getByRole('link', { name: 'Live feed' }).click();
    await page.getByText('Listening').waitFor();
    await site.upload('live.xml', grownFrom({ title: 'Estuary alarms' }, WORKS.harbour));
    await page.getByRole('link', { name: 'Estuary alarms' }).waitFor();
    expect(await page.locator('.feed > li').first().innerText()).toContain(WORKS.harbour.title);
  });

  it('runs a Cypher example', async () => {
    await page.getByRole('link', { name: 'Cypher' }).click();
    await page.getByRole('link', { name: 'top-works' }).click();
    await page.locator('[aria-current=true]', { hasText: 'top-works' }).waitFor();
    await page.getByRole('button', { name: 'Run' }).click();
    expect(await page.getByRole('table').innerText()).toContain(WORKS.tides.title);
  });

  it('fits a phone, and says what to do about a dead link', async () => {
    await page.setViewportSize({ width: 360, height: 720 });
    await open(WORKS.sparse.title);
    await page.locator('.reference').first().waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
    await page.goto(`${site.url}#/paper/absent`);
    expect(await page.getByRole('alert').innerText()).toContain('search by title');
  });
});
