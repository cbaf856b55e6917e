/** Turns a floor on the page into a PNG with a caption. */

const WIDTH = 1400;
const CAPTION_HEIGHT = 110;
// Inside an image the page's style sheet does not apply, so these are copied onto each shape.
const STYLES = [
  ...["fill", "stroke", "stroke-width", "stroke-linejoin", "stroke-linecap", "opacity"],
  ...["fill-rule", "fill-opacity", "stroke-opacity", "stroke-dasharray", "display"],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline"],
];

export async function picture(svg: SVGSVGElement, caption: string): Promise<Blob> {
  const box = svg.viewBox.baseVal;
  const height = Math.round((WIDTH * box.height) / box.width);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(standalone(svg, height))}`;
  await image.decode();

  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [WIDTH + 80, height + 40 + CAPTION_HEIGHT];
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const page = getComputedStyle(document.body);
  pen.fillStyle = page.backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 40, 40, WIDTH, height);
  pen.fillStyle = page.color;
  pen.font = `700 44px ${page.fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(caption, canvas.width / 2, canvas.height - 42, WIDTH);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("no picture")))),
  );
}

function standalone(svg: SVGSVGElement, height: number): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  svg.querySelectorAll("*").forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[index]?.setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", `${WIDTH}`);
  copy.setAttribute("height", `${height}`);
  return new XMLSerializer().serializeToString(copy);
}
