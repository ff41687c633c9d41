console.log(require("./parts/adding")(readline()));
