//! Dayseed's HTTP server: pages, verification, boards and storage.
