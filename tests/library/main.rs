//! The engines, through the public interface alone.
#![cfg(test)]

mod bridge;
mod bridge_texts;
mod penney;
