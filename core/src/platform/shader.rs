//! The one pipeline that draws everything.

use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Equation, Pipeline, PipelineParams, RenderingBackend, ShaderId,
    ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType, VertexAttribute, VertexFormat,
};

use crate::Result;

const VERTEX: &str = "#version 100
attribute vec2 position;
attribute vec2 uv;
attribute vec4 color;
uniform vec4 to_window;
uniform vec2 to_clip;
varying highp vec2 texel;
varying lowp vec4 tint;
void main() {
    vec2 pixel = position * to_window.z + to_window.xy;
    pixel = mix(pixel, floor(pixel + 0.5), to_window.w);
    gl_Position = vec4(pixel * to_clip + vec2(-1.0, 1.0), 0.0, 1.0);
    texel = uv / 65536.0;
    tint = vec4(color.rgb * color.a / 255.0, color.a) / 255.0;
}";

const FRAGMENT: &str = "#version 100
varying highp vec2 texel;
varying lowp vec4 tint;
uniform sampler2D page;
void main() {
    gl_FragColor = texture2D(page, texel) * tint;
}";

#[repr(C)]
pub(super) struct Uniforms {
    /// Offset x and y, scale, and 1 to snap corners to whole pixels.
    pub to_window: [f32; 4],
    pub to_clip: [f32; 2],
}

pub(super) fn new_pipeline(gl: &mut dyn RenderingBackend) -> Result<(ShaderId, Pipeline)> {
    let uniforms =
        vec![UniformDesc::new("to_window", UniformType::Float4), UniformDesc::new("to_clip", UniformType::Float2)];
    let meta = ShaderMeta { images: vec!["page".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT }, meta)?;
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("uv", VertexFormat::Short2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let premultiplied =
        BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
    let params = PipelineParams { color_blend: Some(premultiplied), ..PipelineParams::default() };
    Ok((shader, gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)))
}
