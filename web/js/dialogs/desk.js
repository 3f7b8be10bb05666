/**
 * What a dialog may use.
 * @typedef {object} Desk
 * @property {import("../connection.js").Act} act
 * @property {() => import("#types/View").View} view the latest one
 * @property {() => void} close closes whichever dialog is open
 */

export {};
