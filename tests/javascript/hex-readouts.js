(spots) => spots.map((spot) => [spot.dataset.hex, spot.dataset.says]);
