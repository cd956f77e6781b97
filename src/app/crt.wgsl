// The look of a picture tube: dark gaps between lines, a little sideways bleed, phosphor stripes and dim corners.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var nearest: sampler;

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(picture));
    let aside = vec2(0.45 / size.x, 0.0);
    let bled = 0.5 * textureSample(picture, nearest, in.uv).rgb
        + 0.25 * textureSample(picture, nearest, in.uv - aside).rgb
        + 0.25 * textureSample(picture, nearest, in.uv + aside).rgb;

    // A brighter beam is a wider one.
    let from_beam = abs(fract(in.uv.y * size.y) - 0.4) * 2.0;
    let beam = 1.0 - from_beam * from_beam * mix(0.85, 0.55, max(bled.r, max(bled.g, bled.b)));

    // DirectX 12's older compiler, FXC, cannot assign to a vector at a computed index.
    let stripe = select(vec3(0.9), vec3(1.2), vec3(u32(in.position.x) % 3u) == vec3(0u, 1u, 2u));

    let from_centre = in.uv - 0.5;
    return vec4(bled * max(beam, 0.0) * stripe * (1.3 - 0.7 * dot(from_centre, from_centre)), 1.0);
}
