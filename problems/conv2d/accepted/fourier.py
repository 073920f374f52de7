import numpy as np


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    padded = np.pad(image, padding)
    spectrum = np.fft.fft2(padded) * np.fft.fft2(kernel, padded.shape).conj()
    rows, columns = np.subtract(padded.shape, np.shape(kernel)) + 1
    return np.fft.ifft2(spectrum).real[:rows:stride, :columns:stride].round(4).tolist()
