//! A picture in grey, at its own size and at every half of that.

use image::RgbImage;

use crate::point::Point;

/// No grid fits a picture with a shorter side.
const SHORTEST_SIDE: usize = 48;

pub(crate) struct Pyramid {
    pub levels: Vec<Level>,
}

pub(crate) struct Level {
    pub width: usize,
    pub height: usize,
    /// Its pixels to one of the picture's.
    pub scale: f32,
    pub values: Vec<u8>,
}

impl Pyramid {
    /// The picture needs two pixels each way.
    pub fn new(picture: &RgbImage) -> Pyramid {
        let grey = |&[red, green, blue]: &[u8; 3]| {
            ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
        };
        let whole = Level {
            width: picture.width() as usize,
            height: picture.height() as usize,
            scale: 1.0,
            values: picture.as_chunks().0.iter().map(grey).collect(),
        };
        Pyramid { levels: std::iter::successors(Some(whole), Level::halved).collect() }
    }

    /// The smallest level on which `length` still spans so many pixels.
    pub fn level_for(&self, length: f32, pixels: f32) -> &Level {
        let is_enough = |level: &&Level| length * level.scale >= pixels;
        self.levels.iter().rfind(is_enough).unwrap_or(&self.levels[0])
    }
}

impl Level {
    fn halved(&self) -> Option<Level> {
        let (width, height) = (self.width / 2, self.height / 2);
        (width.min(height) >= SHORTEST_SIDE).then(|| {
            let mut values = Vec::with_capacity(width * height);
            for rows in self.values.chunks_exact(2 * self.width) {
                let (upper, lower) = rows.split_at(self.width);
                let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
                values.extend(squares.map(|(&[a, b], &[c, d])| {
                    ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) / 4) as u8
                }));
            }
            Level { width, height, scale: self.scale / 2.0, values }
        })
    }

    pub fn contains(&self, point: Point) -> bool {
        let Point { x, y } = point * self.scale;
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The light from 0 to 1, between the four nearest pixels. The rim goes on for ever.
    #[inline]
    pub fn light(&self, point: Point) -> f32 {
        let split = |place: f32, size: usize| {
            let place = (place * self.scale - 0.5).clamp(0.0, size as f32 - 1.0);
            let whole = (place as u32 as usize).min(size - 2);
            (whole, place - whole as u32 as f32)
        };
        let ((x, right), (y, lower)) = (split(point.x, self.width), split(point.y, self.height));
        let in_row = |y: usize| {
            let [a, b] = [0, 1].map(|step| f32::from(self.values[y * self.width + x + step]));
            a + (b - a) * right
        };
        let upper = in_row(y);
        (upper + (in_row(y + 1) - upper) * lower) * (1.0 / 255.0)
    }
}
