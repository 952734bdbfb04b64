import jsQR from 'jsqr'

/** Decodes a picture of an element, as a camera would see it. */
export async function scan(page, element) {
  const png = (await element.screenshot()).toString('base64')
  const { pixels, width, height } = await page.evaluate(async (source) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(source)]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    const { data } = canvas.getImageData(0, 0, image.width, image.height)
    return { pixels: new Uint8Array(data.buffer).toBase64(), width: image.width, height: image.height }
  }, png)
  const data = new Uint8ClampedArray(Buffer.from(pixels, 'base64'))
  return jsQR(data, width, height, { inversionAttempts: 'dontInvert' })?.data
}
