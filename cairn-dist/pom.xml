<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cairn</groupId>
    <artifactId>cairn-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cairn-dist</artifactId>
  <description>The archives that people install, and the tests of the launchers and the installer.</description>

  <properties>
    <cairn.jar>${project.basedir}/../cairn-cli/target/cairn.jar</cairn.jar>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <!-- Orders the build: the runnable jar is made beside this artifact. -->
    <dependency>
      <groupId>dev.cairn</groupId>
      <artifactId>cairn-cli</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- There is no main code, whose missing folder the incremental check warns about. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <useIncrementalCompilation>false</useIncrementalCompilation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>completion</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-jar</argument>
                <argument>${cairn.jar}</argument>
                <argument>completion</argument>
              </arguments>
              <environmentVariables>
                <CAIRN_LANG>en</CAIRN_LANG>
              </environmentVariables>
              <outputFile>${project.build.directory}/cairn.bash</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>cairn-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
              <descriptors>
                <descriptor>src/assembly/cairn.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <cairn.archive>${project.build.directory}/cairn-${project.version}.tar.gz</cairn.archive>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- JaCoCo's Ant task takes patterns, so a new module is in the report without being listed. -->
    <profile>
      <id>coverage</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <dependencies>
              <dependency>
                <groupId>org.jacoco</groupId>
                <artifactId>org.jacoco.ant</artifactId>
                <version>${jacoco.version}</version>
              </dependency>
            </dependencies>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <taskdef resource="org/jacoco/ant/antlib.xml"/>
                    <report>
                      <executiondata>
                        <fileset dir=".." includes="cairn-*/target/jacoco.exec"/>
                      </executiondata>
                      <structure name="Cairn">
                        <classfiles>
                          <fileset dir=".." includes="cairn-*/target/classes/dev/**/*.class" excludes="cairn-bench/**"/>
                        </classfiles>
                        <sourcefiles encoding="UTF-8">
                          <dirset dir=".." includes="cairn-*/src/main/java"/>
                        </sourcefiles>
                      </structure>
                      <html destdir="../target/coverage"/>
                      <csv destfile="../target/coverage/classes.csv"/>
                    </report>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
