//! The Adam optimiser, with a little weight decay.

use sevens_domain::bot::network::{Layer, ROWS};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;
const DECAY: f32 = 0.01;
/// Adam's epsilon. It is unusually large, so that one noisy round cannot move the weights of a
/// rarely seen input by a full step.
const DAMPING: f32 = 0.3;

pub struct Adam {
    /// Adam's bias correction: the value that `mean_squares` would have if every gradient had been
    /// one. Dividing by it corrects for `mean_squares` starting at zero.
    warmed_up: f32,
    means: Vec<Layer>,
    mean_squares: Vec<Layer>,
}

impl Adam {
    pub fn new() -> Self {
        Self {
            warmed_up: 0.0,
            means: vec![Layer::ZERO; ROWS],
            mean_squares: vec![Layer::ZERO; ROWS],
        }
    }

    /// The weights after one step against the gradient.
    pub fn step(&mut self, rows: &[Layer], gradient: &[Layer], rate: f32) -> Vec<Layer> {
        self.warmed_up = MEMORY * self.warmed_up + (1.0 - MEMORY);
        let warmed_up = self.warmed_up;
        let mut rows = rows.to_vec();
        for (index, row) in rows.iter_mut().enumerate() {
            let moments = self.means[index]
                .values_mut()
                .iter_mut()
                .zip(self.mean_squares[index].values_mut());
            for ((weight, slope), (mean, square)) in
                row.values_mut().iter_mut().zip(gradient[index].values()).zip(moments)
            {
                // Adding 1e-20 keeps the mean for an unused input from decaying into subnormal
                // numbers, which are slow to compute with.
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope + 1e-20;
                *square = MEMORY * *square + (1.0 - MEMORY) * slope * slope;
                *weight -=
                    rate * (*mean / ((*square / warmed_up).sqrt() + DAMPING) + DECAY * *weight);
            }
        }
        rows
    }
}
