/* Ends as the python3.exe does that only offers the Store. */
int main(void) { return 9009; }
