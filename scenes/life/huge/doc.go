// Package huge makes the large tables of HashLife.
package huge

// Page is the size of a huge page in bytes.
const Page = 2 << 20
