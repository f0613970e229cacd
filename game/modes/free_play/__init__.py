"""Playing at one's own pace: any band, the Journey's levels, and each day's puzzles."""
