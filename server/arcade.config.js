// An example configuration. With no `origins`, only pages on localhost may use the server.
export default {};
