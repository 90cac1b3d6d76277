"""What surrounds every page: navigation, menus and the banner."""
