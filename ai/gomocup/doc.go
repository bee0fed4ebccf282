// Package gomocup speaks the Gomocup (Piskvork) engine protocol in both
// directions: it serves any engine.Engine, and a Client makes one of another program.
package gomocup
