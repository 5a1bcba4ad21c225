"""What Pillow expects of every decoder and encoder."""

from typing import IO, Any

from pnp.portable.pictures.pixels import Box, Pixels

# What `decode` answers when it has the whole picture.
DONE = (-1, 0)


class Coder:
    pulls_fd = pushes_fd = False

    def __init__(self, mode: str, *arguments: Any) -> None:
        self.mode, self.arguments = mode, arguments

    def setimage(self, image: Pixels, box: Box | None = None) -> None:
        self.image, self.box = image, box or (0, 0, *image.size)
        left, top, right, bottom = self.box
        if not (0 <= left < right <= image.size[0] and 0 <= top < bottom <= image.size[1]):
            raise ValueError("tile cannot extend outside image")
        self.size = right - left, bottom - top

    def setfd(self, file: IO[bytes]) -> None:
        self.file = file

    def cleanup(self) -> None:
        """Nothing is held outside Python."""

    def put(self, pixels: Pixels) -> tuple[int, int]:
        if self.size == self.image.size == pixels.size and pixels.step == self.image.step:
            self.image.data = pixels.data
        else:
            self.image.paste(pixels, self.box)
        return DONE


class Encoder(Coder):
    def encode(self, most: int) -> tuple[int, int, bytes]:
        data = self.encoded()
        return len(data), 1, data

    def encode_to_file(self, descriptor: int, most: int) -> int:
        with open(descriptor, "wb", closefd=False) as file:
            file.write(self.encoded())
        return 1

    def encoded(self) -> bytes:
        raise NotImplementedError
