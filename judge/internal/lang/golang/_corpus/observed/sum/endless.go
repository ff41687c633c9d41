package main

func main() {
	done := make(chan bool)
	go func() {
		for i := uint8(0); i <= 255; i++ { // spins
		}
		done <- true
	}()
	<-done
}
