//! The smallest use of the physics: a ball that falls onto a ledge and bounces off its end.

use ledgebrawl::glam::Vec3;
use ledgebrawl::physics::{Body, Motion, Physique, Solids, Space};
use ledgebrawl::terrain::{Ground, Painter, SizeError};

fn main() -> Result<(), SizeError> {
    let mut painter = Painter::new(320, 96)?;
    painter.rect([0.0, 60.0], [0.0, 96.0], Ground::Flat(32));
    let (terrain, solids) = (painter.finish(), Solids::default());
    let space = Space::new(&terrain, &solids);

    let mut ball = Body::new(Vec3::new(20.0, 48.0, 100.0), Physique { bounce: 0.6, ..Physique::POINT });
    ball.speed.x = 1.0;
    while !ball.grounded() {
        if space.step(&mut ball, Motion::falling(0.3)).landed {
            println!("lands at {}", ball.position);
        }
    }
    Ok(())
}
