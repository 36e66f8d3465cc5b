//! A solution's processes, as the operating system lists them.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(not(target_os = "linux"))]
pub use elsewhere::Family;
#[cfg(target_os = "linux")]
pub use linux::Family;
