// Package internal is the folder for code that the app and the command line share and library users do not need.
package internal
