"""learn-to-play.pdf: rule examples, played by the engine and told step by step."""
