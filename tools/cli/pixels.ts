// The engine hands over its pixels in the browser's class for them, which Node lacks.

class Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;

  constructor(data: Uint8ClampedArray, width: number) {
    this.data = data;
    this.width = width;
    this.height = data.length / 4 / width;
  }
}

Object.assign(globalThis, { ImageData: Pixels });
