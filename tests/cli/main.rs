//! The commands, run as a script would run them.
#![cfg(test)]

mod bridge_answers;
mod bridge_deals;
mod bridge_files;
mod bridge_holdings;
mod bridge_lines;
mod bridge_systems;
mod commands;
mod manual;
mod penney;
mod penney_cards;
mod penney_check;
mod penney_race;
mod program;
mod released_output;
mod say_n_variants;
mod tables;
