// The companion for a match with real cards.

export { homeScreen as companionScreen } from "../screens/home.js";
