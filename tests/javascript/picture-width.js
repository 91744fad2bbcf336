(picture) => picture.decode().then(() => picture.naturalWidth);
