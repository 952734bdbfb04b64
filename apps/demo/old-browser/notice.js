// This runs in any browser at all, unbuilt: keep to ES5.

/** Each probe is of a feature that the site needs, and that came with one of the oldest supported browsers. */
function isRecentEnough() {
  try {
    var safari = new RegExp('(?<=a)b').test('ab')
    var chrome = CSS.supports('color', 'color-mix(in srgb, red, blue)')
    var firefox = CSS.supports('selector(:has(a))')
    return safari && chrome && firefox
    // oxlint-disable-next-line no-unused-vars -- ES5 requires the name
  } catch (error) {
    return false
  }
}

/**
 * Puts a notice in the place of the site, if the browser is too old for it.
 * @param {Record<string, string>} texts The notice in each language.
 * @param {string} browsers
 */
// oxlint-disable-next-line no-unused-vars -- plugin.ts adds the call
function noticeIfTooOld(texts, browsers) {
  var root = document.getElementById('root')
  if (!root || isRecentEnough()) return

  var code = (navigator.language || '').toLowerCase().split(/[-_]/)[0] || ''
  if (code === 'iw') code = 'he'
  var notice = document.createElement('main')
  notice.className = 'too-old'
  notice.lang = texts[code] ? code : 'en'
  notice.dir = code === 'he' ? 'rtl' : 'ltr'
  notice.appendChild(document.createElement('p')).textContent = texts[notice.lang] || ''
  notice.appendChild(document.createElement('b')).textContent = browsers
  document.body.replaceChild(notice, root)
}
