import { readLink, writeLink } from '../../../src/view/app/link.ts';

const SITE = 'https://example.test/games/';

test.each([
  ['', undefined],
  ['?watch', undefined],
  ['?level=maze', { id: 'maze', mode: 'play' }],
  ['?level=maze&watch', { id: 'maze', mode: 'watch' }],
])('"%s" is read and written back', (query, link) => {
  expect(readLink(SITE + query)).toEqual(link);
  expect(readLink(writeLink(`${SITE}?level=siege`, link))).toEqual(link);
});

test('what a level keeps in the address stays while it runs, and goes with it', () => {
  const address = `${SITE}?level=lab&case=abc#more`;
  expect(writeLink(address, { id: 'lab', mode: 'play' })).toBe(address);
  expect(writeLink(address, { id: 'maze', mode: 'watch' })).toBe(`${SITE}?level=maze&watch`);
  expect(writeLink(address, undefined)).toBe(SITE);
});
